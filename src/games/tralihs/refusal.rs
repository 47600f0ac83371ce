//! Why Tralihs refuses a move.

use std::fmt;

use super::engine::MOVES_IN_A_TURN;
use super::square::{Direction, Square};
use crate::Error;
use crate::diagnostic::Code;
use crate::games::Seat;
use crate::words::count;

/// Why the rules refuse a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// The game has ended.
    GameOver,
    /// Only seats 1 and 2 play.
    NoSuchSeat(Seat),
    /// The turn is this other seat's.
    OutOfTurn(Seat),
    /// The turn has had all the moves that one may have.
    TurnTooLong,
    /// The move costs more than the player has left.
    TooFewCredits {
        /// What it costs.
        needed: u8,
        /// What is left.
        left: u8,
    },
    /// The row has no card at this place.
    EmptyPlace(u8),
    /// The card at this place is the picked one already.
    AlreadyPicked(u8),
    /// Only a picked path card can be placed.
    NoPathCardPicked,
    /// Only a picked credit card can be cashed.
    NoCreditCardPicked,
    /// Only a picked bomb removes a card.
    NoBombPicked,
    /// Only a picked top card that is a bonus card can be kept.
    NoTopBonusPicked,
    /// A bonus card on top of the pile can only be kept. It is played from its bonus place.
    BonusNotKept,
    /// All three bonus places are taken.
    BonusPlacesFull,
    /// The board has no such square.
    OffBoard(Square),
    /// Something lies on the square.
    SquareTaken(Square),
    /// No path of the player's colour leads to the square.
    NoPathThere(Square),
    /// No card can be turned now.
    NothingToRotate,
    /// The square is empty, a home or part of the border.
    NothingToBomb(Square),
    /// A pawn stands on the square.
    PawnInTheWay(Square),
    /// The pawn's strand does not go on that way.
    NoWay(Direction),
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
            Self::TurnTooLong => Code::TurnTooLong,
            Self::TooFewCredits { .. } => Code::TooFewCredits,
            Self::EmptyPlace(_) => Code::EmptyPlace,
            Self::AlreadyPicked(_) => Code::AlreadyPicked,
            Self::NoPathCardPicked => Code::NoPathCardPicked,
            Self::NoCreditCardPicked => Code::NoCreditCardPicked,
            Self::NoBombPicked => Code::NoBombPicked,
            Self::NoTopBonusPicked => Code::NoTopBonusPicked,
            Self::BonusNotKept => Code::BonusNotKept,
            Self::BonusPlacesFull => Code::BonusPlacesFull,
            Self::OffBoard(_) => Code::OffBoard,
            Self::SquareTaken(_) => Code::SquareTaken,
            Self::NoPathThere(_) => Code::NoPathThere,
            Self::NothingToRotate => Code::NothingToRotate,
            Self::NothingToBomb(_) => Code::NothingToBomb,
            Self::PawnInTheWay(_) => Code::PawnInTheWay,
            Self::NoWay(_) => Code::NoWay,
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::GameOver => f.write_str("the game is over"),
            Self::NoSuchSeat(seat) => write!(f, "a game for two has no {seat}"),
            Self::OutOfTurn(seat) => write!(f, "it is {}'s turn", name(seat)),
            Self::TurnTooLong => {
                write!(f, "a turn has at most {MOVES_IN_A_TURN} moves, so this one must end")
            }
            Self::TooFewCredits { needed, left } => {
                write!(f, "that costs {}, and the turn has {left} left", count(needed, "credit"))
            }
            Self::EmptyPlace(place) => write!(f, "the row has no card at place {place}"),
            Self::AlreadyPicked(place) => write!(f, "the card at place {place} is picked already"),
            Self::NoPathCardPicked => f.write_str("no path card is picked, so there is none to place"),
            Self::NoCreditCardPicked => f.write_str("no credit card is picked, so there is none to cash"),
            Self::NoBombPicked => f.write_str("no bomb is picked, so no card can be removed"),
            Self::NoTopBonusPicked => f.write_str("only a picked top card that is a bonus card can be kept"),
            Self::BonusNotKept => {
                f.write_str("a bonus card on top must move to a bonus place before it is played")
            }
            Self::BonusPlacesFull => f.write_str("all three bonus places are taken"),
            Self::OffBoard(square) => write!(f, "the board has no square {square}"),
            Self::SquareTaken(square) => write!(f, "square {square} is not empty"),
            Self::NoPathThere(square) => write!(f, "no path of the player's colour leads to square {square}"),
            Self::NothingToRotate => f.write_str("only a card that has just been placed can be turned"),
            Self::NothingToBomb(square) => {
                write!(f, "a bomb removes a card that a player has placed, and square {square} has none")
            }
            Self::PawnInTheWay(square) => {
                write!(f, "a pawn stands on square {square}, so no bomb can hit it")
            }
            Self::NoWay(direction) => write!(f, "the pawn's path does not go on to the {direction}"),
        }
    }
}

impl std::error::Error for Refusal {}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::new(refusal.kind(), refusal.to_string())
    }
}

/// What messages call a player.
pub(super) fn name(seat: Seat) -> &'static str {
    if seat == Seat::FIRST { "Red" } else { "Green" }
}
