//! Why PlaneFight refuses a move.

use super::{Cell, Plane};
use crate::games::Seat;
use crate::games::refusal::refusals;
use crate::words::count;

refusals! {
    /// Why a move is refused. A refused shot costs no turn.
    #[derive(Copy)]
    pub enum Refusal {
        GameOver => "the game is over";
        NoSuchSeat { seat: Seat } => "a game for two has no {seat}";
        OutOfTurn { turn: Seat } => "it is the turn of {turn}";
        NotStarted => "play starts only when both players are ready";
        LayoutFixed => "the layout is fixed once its player is ready";
        PlaneOffField { plane: Plane } => "{plane} leaves the field";
        Overlap { plane: Plane, cell: Cell } => "{plane} overlaps another at {cell}";
        TooManyPlanes { planes: usize } => "each player has only {planes}", planes = count(planes, "plane");
        PlanesMissing { planes: usize } => "the layout lacks {planes}", planes = count(planes, "plane");
        NoPlane { cell: Cell } => "there is no plane at {cell}";
        ShotOffField { cell: Cell } => "{cell} is not on the field";
        AlreadyShot { cell: Cell } => "{cell} was shot at already";
    }
}
