//! Why PlaneFight refuses a move.

use std::fmt;

use super::{Cell, Plane};
use crate::Error;
use crate::diagnostic::Code;
use crate::games::Seat;
use crate::words::count;

/// Why a move is refused. A refused shot costs no turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// The game is over.
    GameOver,
    /// Only seats 1 and 2 play.
    NoSuchSeat(Seat),
    /// It is the turn of this other seat.
    OutOfTurn(Seat),
    /// Play starts only when both are ready.
    NotStarted,
    /// The player is ready, so the layout is fixed.
    LayoutFixed,
    /// This plane leaves the field.
    PlaneOffField(Plane),
    /// A plane lies on another.
    Overlap {
        /// The plane that was to be placed.
        plane: Plane,
        /// A cell that both cover.
        cell: Cell,
    },
    /// The game has only this many planes.
    TooManyPlanes(usize),
    /// This many planes are still to be placed.
    PlanesMissing(usize),
    /// No plane covers this cell.
    NoPlane(Cell),
    /// This cell is not on the field.
    ShotOffField(Cell),
    /// The player has shot at this cell before.
    AlreadyShot(Cell),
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
            Self::OutOfTurn(_) => Code::OutOfTurn,
            Self::NotStarted => Code::NotStarted,
            Self::LayoutFixed => Code::LayoutFixed,
            Self::PlaneOffField(_) => Code::PlaneOffField,
            Self::Overlap { .. } => Code::Overlap,
            Self::TooManyPlanes(_) => Code::TooManyPlanes,
            Self::PlanesMissing(_) => Code::PlanesMissing,
            Self::NoPlane(_) => Code::NoPlane,
            Self::ShotOffField(_) => Code::ShotOffField,
            Self::AlreadyShot(_) => Code::AlreadyShot,
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::GameOver => f.write_str("the game is over"),
            Self::NoSuchSeat(seat) => write!(f, "a game for two has no {seat}"),
            Self::OutOfTurn(seat) => write!(f, "it is the turn of {seat}"),
            Self::NotStarted => f.write_str("play starts only when both players are ready"),
            Self::LayoutFixed => f.write_str("the layout is fixed once its player is ready"),
            Self::PlaneOffField(plane) => write!(f, "{plane} leaves the field"),
            Self::Overlap { plane, cell } => write!(f, "{plane} overlaps another at {cell}"),
            Self::TooManyPlanes(planes) => write!(f, "each player has only {}", count(planes, "plane")),
            Self::PlanesMissing(planes) => write!(f, "the layout lacks {}", count(planes, "plane")),
            Self::NoPlane(cell) => write!(f, "there is no plane at {cell}"),
            Self::ShotOffField(cell) => write!(f, "{cell} is not on the field"),
            Self::AlreadyShot(cell) => write!(f, "{cell} was shot at already"),
        }
    }
}

impl std::error::Error for Refusal {}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::new(refusal.kind(), refusal.to_string())
    }
}
