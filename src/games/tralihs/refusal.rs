//! Why Tralihs refuses a move.

use super::square::{Direction, Square};
use crate::games::Seat;
use crate::games::refusal::refusals;
use crate::words::count;

refusals! {
    /// Why the rules refuse a move.
    #[derive(Copy)]
    pub enum Refusal {
        GameOver => "the game is over";
        NoSuchSeat { seat: Seat } => "a game for two has no {seat}";
        OutOfTurn { turn: Seat } => "it is {turn}'s turn", turn = name(turn);
        TurnTooLong { limit: u8 } => "a turn has at most {limit} moves, so this one must end";
        TooFewCredits { needed: u8, left: u8 } =>
            "that costs {needed}, and the turn has {left} left", needed = count(needed, "credit");
        EmptyPlace { place: u8 } => "the row has no card at place {place}";
        AlreadyPicked { place: u8 } => "the card at place {place} is picked already";
        NoPathCardPicked => "no path card is picked, so there is none to place";
        NoCreditCardPicked => "no credit card is picked, so there is none to cash";
        NoBombPicked => "no bomb is picked, so no card can be removed";
        NoTopBonusPicked => "only a picked top card that is a bonus card can be kept";
        BonusNotKept => "a bonus card on top must move to a bonus place before it is played";
        BonusPlacesFull => "all three bonus places are taken";
        OffBoard { square: Square } => "the board has no square {square}";
        SquareTaken { square: Square } => "square {square} is not empty";
        NoPathThere { square: Square } => "no path of the player's colour leads to square {square}";
        NothingToRotate => "only a card that has just been placed can be turned";
        NothingToBomb { square: Square } =>
            "a bomb removes a card that a player has placed, and square {square} has none";
        PawnInTheWay { square: Square } => "a pawn stands on square {square}, so no bomb can hit it";
        NoWay { direction: Direction } => "the pawn's path does not go on to the {direction}";
    }
}

/// What messages call a player.
pub(super) fn name(seat: Seat) -> &'static str {
    if seat == Seat::FIRST { "Red" } else { "Green" }
}
