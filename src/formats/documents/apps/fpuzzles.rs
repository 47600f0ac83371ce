//! The JSON of f-puzzles, in which a given is a `value` with `"given": true`.

use super::metadata::Metadata;
use super::{Reading, Rejection, are_boxes, box_of, cell_objects, check_keys, grid_of, required};
use crate::formats::documents::value::{self, Object};

/// Keys that add no rule.
const HARMLESS: [&str; 13] = [
    "size",
    "grid",
    "title",
    "author",
    "ruleset",
    "solution",
    "metadata",
    "id",
    "cage",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
    "successMessage",
];
const DRAWINGS: [&str; 4] = ["line", "circle", "rectangle", "text"];
const HARMLESS_IN_CELLS: [&str; 7] =
    ["value", "given", "region", "centerPencilMarks", "cornerPencilMarks", "candidates", "highlight"];
const COLOURS: [&str; 2] = ["c", "cArray"];

/// Other programs also have a `grid` of objects, with keys of their own in every cell.
pub(super) fn has_its_cells(game: &Object) -> bool {
    let is_known =
        |key: &str| HARMLESS_IN_CELLS.contains(&key) || COLOURS.contains(&key) || key == "givenPencilMarks";
    let row = game.list("grid").first().and_then(|row| value::items(row)).unwrap_or_default();
    let has_givens =
        || game.get("grid").is_some_and(|grid| grid.contains("\"given\"") && grid.contains("{}"));
    (game.get("size").is_some() || has_givens())
        && row
            .into_iter()
            .filter_map(Object::of)
            .any(|cell| cell.members.iter().all(|(key, _)| is_known(key)))
}

pub(super) fn read<'a>(game: &Object<'a>) -> Reading<'a> {
    let at = required(game, "grid")?;
    let cells = cell_objects(at)?;
    if let Some(size) = game.get("size").filter(|size| value::number(size).is_some_and(|size| size != 9)) {
        return Err(Rejection::variant(size, format_args!("a puzzle of size {}", value::text_of(size))));
    }
    check_keys(game, &[&HARMLESS, &DRAWINGS])?;
    cells.iter().try_for_each(|cell| check_keys(cell, &[&HARMLESS_IN_CELLS, &COLOURS]))?;
    let region = |(index, cell): (usize, &Object)| match cell.get("region") {
        None | Some("-1") => Some(box_of(index)),
        Some(region) => value::number(region),
    };
    if !are_boxes(&cells.iter().enumerate().map(region).collect::<Vec<_>>()) {
        let first = cells.iter().find_map(|cell| cell.get("region"));
        return Err(Rejection::variant(first.unwrap_or(at), "a jigsaw puzzle (`region`)"));
    }
    let mut metadata = Metadata::of(game)?;
    let colour =
        || cells.iter().find_map(|cell| COLOURS.into_iter().find_map(|key| Some((key, cell.filled(key)?))));
    metadata.drawing = DRAWINGS.into_iter().find_map(|key| Some((key, game.filled(key)?))).or_else(colour);
    for cage in game.list("cage").into_iter().filter_map(Object::of) {
        if !metadata.read_cage(&cage)? {
            metadata.drawing = Some(("cage", cage.text));
        }
    }
    let given = |cell: &Object<'a>| {
        cell.filled("given")
            .filter(|&given| given != "0")
            .and(cell.filled("value"))
            .filter(|&value| value != "0")
    };
    metadata.finish(grid_of(at, cells.iter().map(given))?, at)
}
