//! SudokuPad's own JSON, in which every `value` is a given.

use super::metadata::Metadata;
use super::{
    Reading, Rejection, are_boxes, box_of, cell_objects, check_keys, constraint, grid_of, index_of, required,
};
use crate::formats::documents::value::{self, Object};

/// Keys that add no rule, or that are judged by what they hold.
const HARMLESS: [&str; 14] = [
    "id", "cells", "cellSize", "regions", "cages", "metadata", "settings", "title", "author", "rules",
    "solution", "source", "videos", "duration",
];
const DRAWINGS: [&str; 3] = ["lines", "overlays", "underlays"];
const MARKS: [&str; 2] = ["pencilMarks", "centremarks"];

pub(super) fn read<'a>(game: &Object<'a>) -> Reading<'a> {
    let at = required(game, "cells")?;
    let cells = cell_objects(at)?;
    check_keys(game, &[&HARMLESS, &DRAWINGS])?;
    let mut regions = [None; 81];
    for (number, region) in game.list("regions").into_iter().enumerate() {
        value::items(region)
            .into_iter()
            .flatten()
            .filter_map(index_of)
            .for_each(|at| regions[at] = Some(number));
    }
    let mut metadata = Metadata::of(game)?;
    let marks =
        || cells.iter().find_map(|cell| MARKS.into_iter().find_map(|key| Some((key, cell.filled(key)?))));
    metadata.drawing = DRAWINGS.into_iter().find_map(|key| Some((key, game.filled(key)?))).or_else(marks);
    match game.filled("regions") {
        Some(listed) if !are_boxes(&regions) => {
            return Err(Rejection::variant(listed, "a jigsaw puzzle (`regions`)"));
        }
        Some(_) => {}
        // The boxes may be drawn as lines, or there may be none.
        None => metadata.drawing = metadata.drawing.or(Some(("regions", at))),
    }
    for cage in game.list("cages").into_iter().filter_map(Object::of) {
        if !metadata.read_cage(&cage)? && !is_a_house(&cage) {
            return Err(constraint("cages", cage.text));
        }
    }
    metadata.finish(grid_of(at, cells.iter().map(|cell| cell.filled("value")))?, at)
}

/// Converters state the rows, columns and boxes again as hidden cages.
fn is_a_house(cage: &Object) -> bool {
    let cells: Vec<usize> = cage.list("cells").into_iter().filter_map(index_of).collect();
    let houses: [fn(usize) -> usize; 3] = [|at| at / 9, |at| at % 9, box_of];
    cells.len() == 9 && houses.iter().any(|house| cells.iter().all(|&at| house(at) == house(cells[0])))
}
