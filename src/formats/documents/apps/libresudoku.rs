//! LibreSudoku's backup. The givens are in `boards`; `savedGames` holds the player's work.

use super::{Game, Reading, Rejection, constraint, required};
use crate::formats::documents::value::{self, Object};
use crate::formats::{cells, messages};
use crate::spp::Credits;
use crate::words::quoted;

pub(super) fn read<'a>(backup: &Object<'a>) -> Vec<Reading<'a>> {
    let board = |text| Object::of(text).unwrap_or(Object { text, members: Vec::new() });
    backup.list("boards").into_iter().map(|text| read_board(&board(text))).collect()
}

fn read_board<'a>(board: &Object<'a>) -> Reading<'a> {
    if let Some(kind) = board.get("type") {
        let name = value::text_of(kind);
        if !matches!(&*name, "Default9x9" | "Unspecified") {
            return Err(Rejection::variant(
                kind,
                format_args!("a puzzle of LibreSudoku's type {}", quoted(&name)),
            ));
        }
    }
    if let Some(cages) = board.filled("killerCages") {
        return Err(constraint("killerCages", cages));
    }
    let at = required(board, "initialBoard")?;
    let digit = |(index, sign): (usize, char)| {
        cells::value(sign).ok_or_else(|| Rejection::new(at, messages::stray(index, &sign.to_string())))
    };
    let values: Vec<u8> = value::text_of(at).chars().enumerate().map(digit).collect::<Result<_, _>>()?;
    let highest = values.iter().copied().max().unwrap_or(0);
    let grid = cells::grid(&values)
        .ok_or_else(|| Rejection::new(at, messages::wrong_size(values.len(), highest)))?;
    Game::new(grid, at, Credits::default(), board.get("solvedBoard"))
}
