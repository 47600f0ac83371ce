//! OpenSudoku's collections (version 1) and its backups of games in progress (versions 2 and 3).

use roxmltree::Node;

use super::element::{elements, text_in};
use crate::Result;
use crate::diagnostic::{Code, Diagnostic};
use crate::formats::entries::Entries;
use crate::formats::labels::Label;
use crate::formats::source::Source;
use crate::formats::text::lines::{self, Piece};
use crate::formats::{cells, labels, messages};
use crate::spp::{Credits, Property};
use crate::sudoku::Grid;
use crate::words::quoted;

pub(super) fn read(root: Node, source: &mut Source, entries: &mut Entries) -> Result<()> {
    // Each `name` after a game starts another collection, with credits of its own.
    let mut collections = vec![(0, Credits::default())];
    for child in root.children() {
        if let Label::Credit(property) = Label::of(child.tag_name().name()) {
            let repeats = |(start, credits): &(usize, Credits)| {
                *start < entries.queue.len() && credits.first(property).is_some()
            };
            if collections.last().is_some_and(repeats) {
                collections.push((entries.queue.len(), Credits::default()));
            }
            collections
                .last_mut()
                .into_iter()
                .for_each(|(_, credits)| labels::credit(credits, property, &text_in(child)));
        }
        for game in elements(child, "game") {
            let start = entries.queue.len();
            read_game(game, source, entries);
            for owner in game.ancestors().take_while(|owner| *owner != root) {
                entries.credit_group(start..entries.queue.len(), signature(owner)).map_err(|fault| *fault)?;
            }
        }
    }
    let mut end = entries.queue.len();
    // Credits with no game after them are the last collection's.
    if let [.., (_, last), (start, more)] = &mut collections[..]
        && *start == end
    {
        more.iter().for_each(|(property, value)| labels::credit(last, property, value));
        collections.pop();
    }
    if let [(_, credits)] = &mut collections[..] {
        entries.credits = std::mem::take(credits);
    }
    for (start, credits) in collections.into_iter().rev() {
        entries.credit_group(start..std::mem::replace(&mut end, start), credits).map_err(|fault| *fault)?;
    }
    // The app needs a name, so we write this one where there is no title.
    if entries.credits.get(Property::Title) == ["Puzzles"] {
        entries.credits.remove(Property::Title);
    }
    // Of several folders, none names the whole file.
    if let [folder] = elements(root, "folder").collect::<Vec<_>>()[..] {
        labels::credit(&mut entries.credits, Property::Title, folder.attribute("name").unwrap_or_default());
    }
    Ok(())
}

/// The author and licence among the attributes of a game or a folder. The app writes none, but people do.
fn signature(element: Node) -> Credits {
    let mut credits = Credits::default();
    for attribute in element.attributes() {
        if let Label::Credit(property @ (Property::Creator | Property::Rights)) = Label::of(attribute.name())
        {
            labels::credit(&mut credits, property, attribute.value());
        }
    }
    credits
}

fn read_game(game: Node, source: &mut Source, entries: &mut Entries) {
    let is_data = |name: &str| ["data", "cells_data"].iter().any(|known| known.eq_ignore_ascii_case(name));
    let Some(data) = game.attributes().find(|attribute| is_data(attribute.name())) else {
        let fault = Diagnostic::error(Code::PuzzleLength, "this game has no `data`, so it holds no puzzle");
        return entries.reject(source.mark(game.range(), fault));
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
    let mut fields: Vec<&str> = fields.trim().split_terminator('|').map(str::trim).collect();
    // An empty field is a cell's notes where the count is right, and otherwise a doubled bar.
    if fields.len() != 81 * width {
        fields.retain(|field| !field.is_empty());
    }
    let given = |(index, cell): (usize, &[&str])| match (cell[0].as_bytes(), cell[width - 1]) {
        ([digit @ b'0'..=b'9'], "0") => Ok(digit - b'0'),
        ([b'0'..=b'9'], "1") => Ok(0),
        _ => Err(Box::new(messages::stray(index, &cell.join("|")))),
    };
    let values: Vec<u8> = fields.chunks_exact(width).enumerate().map(given).collect::<Result<_, _>>()?;
    cells::grid(&values).ok_or_else(|| Box::new(messages::wrong_size(values.len(), 9)))
}
