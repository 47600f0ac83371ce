//! Why a game of Sudoku refuses a move.

use crate::games::Seat;
use crate::games::refusal::refusals;
use crate::sudoku::Cell;

refusals! {
    /// Why a move is refused. A digit that is wrong, or clashes, is not: the view shows the clash.
    #[derive(Copy)]
    pub enum Refusal {
        GameOver => "the game is over";
        NoSuchSeat { seat: Seat } => "a game for one has no {seat}";
        CellIsClue { cell: Cell } => "{cell} holds a clue, which cannot be changed";
        CellFilled { cell: Cell } => "{cell} holds a digit, so it takes no pencil mark";
        NothingToUndo => "there is nothing to undo";
        NothingToRedo => "there is nothing to redo";
    }
}
