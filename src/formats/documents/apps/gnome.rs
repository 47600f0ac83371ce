//! GNOME Sudoku's saved game: a list of the cells that hold something, of which the givens are `fixed`.

use super::{Game, Reading, Rejection, grid_of, index_of, required};
use crate::diagnostic::{Code, Diagnostic};
use crate::formats::documents::value::Object;
use crate::spp::Credits;

pub(super) fn read<'a>(game: &Object<'a>) -> Reading<'a> {
    let at = required(game, "cells")?;
    let (mut givens, mut is_listed) = ([None; 81], [false; 81]);
    for text in game.list("cells") {
        let fault = |message| Rejection::new(text, Diagnostic::error(Code::PuzzleLength, message));
        let placed = Object::of(text).and_then(|cell| Some((index_of(cell.get("position")?)?, cell)));
        let (index, cell) = placed.ok_or_else(|| fault("this cell has no `position` in a grid of 9×9"))?;
        if std::mem::replace(&mut is_listed[index], true) {
            return Err(fault("this cell has the `position` of an earlier one"));
        }
        givens[index] = cell.get("value").filter(|&value| value != "0" && cell.get("fixed") == Some("true"));
    }
    Game::new(grid_of(at, givens)?, at, Credits::default(), None)
}
