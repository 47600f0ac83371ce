//! Why a game of Sudoku refuses a move.

use std::fmt;

use crate::Error;
use crate::diagnostic::Code;
use crate::games::Seat;
use crate::sudoku::Cell;

/// Why a move is refused. A digit that is wrong, or clashes, is not: the view shows the clash.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// The puzzle is solved.
    GameOver,
    /// Only seat 1 plays.
    NoSuchSeat(Seat),
    /// This cell holds a clue.
    Clue(Cell),
    /// This cell holds a digit, so it takes no pencil mark.
    Filled(Cell),
    /// No change is left to take back.
    NothingToUndo,
    /// No change has just been taken back.
    NothingToRedo,
}

impl Refusal {
    /// A stable kebab-case name for this kind of refusal.
    pub fn code(&self) -> &'static str {
        self.kind().name()
    }

    fn kind(&self) -> Code {
        match self {
            Self::GameOver => Code::GameOver,
            Self::NoSuchSeat(_) => Code::NoSuchSeat,
            Self::Clue(_) => Code::CellIsClue,
            Self::Filled(_) => Code::CellFilled,
            Self::NothingToUndo => Code::NothingToUndo,
            Self::NothingToRedo => Code::NothingToRedo,
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::GameOver => f.write_str("the game is over"),
            Self::NoSuchSeat(seat) => write!(f, "a game for one has no {seat}"),
            Self::Clue(cell) => write!(f, "{cell} holds a clue, which cannot be changed"),
            Self::Filled(cell) => write!(f, "{cell} holds a digit, so it takes no pencil mark"),
            Self::NothingToUndo => f.write_str("there is nothing to undo"),
            Self::NothingToRedo => f.write_str("there is nothing to redo"),
        }
    }
}

impl std::error::Error for Refusal {}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::new(refusal.kind(), refusal.to_string())
    }
}
