//! Links to f-puzzles and SudokuPad.

#![allow(dead_code)]

use crate::diagnostic::Diagnostic;
use crate::spp::Puzzle;

/// The puzzle that the link `word` holds, or why it gives none. `None` for any other word.
pub(super) fn read(word: &str) -> Option<Result<Puzzle, Box<Diagnostic>>> {
    let (_, id) = word.split_once("sudokupad.app/")?;
    let fault = Diagnostic::error("puzzle-link", "this link only names a puzzle on SudokuPad's server");
    (1..30).contains(&id.len()).then(|| Err(Box::new(fault)))
}
