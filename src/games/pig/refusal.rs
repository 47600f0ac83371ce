//! Why Pig refuses a move or a hand.

use super::{Card, Suit};
use crate::games::Seat;
use crate::games::refusal::refusals;
use crate::words::list;

refusals! {
    /// Why a move, or a hand on a sheet, is refused.
    pub enum Refusal {
        GameOver => "the game is over";
        OutOfTurn { turn: Seat } => "it is the turn of {turn}";
        StillShowing => "no card is played until everyone has said what they show";
        ShowingOver => "cards are shown only before the first lead";
        NoShow => "this game is played without showing cards";
        NotShowable { card: Card } => "{card} cannot be shown: only the Pig, the Sheep, the Transformer and AH can";
        NotHeld { card: Card } => "the player does not hold {card}";
        MustOpen { card: Card } => "the first hand opens with {card}";
        MustFollow { suit: Suit } => "{suit} were led, and the player holds one";
        ShownTooSoon { card: Card } =>
            "{card} was shown, so it sits out the first trick of {suit}", suit = card.suit();
        HeartsNotBroken => "a heart cannot be led until one has been played";
        CardRepeated { card: Card } => "{card} is listed twice";
        CardsMissing { cards: Vec<Card> } =>
            "the cards do not add up: nobody took {cards}", cards = list(cards, "or");
        TooManyTricks { tricks: usize } =>
            "the cards do not add up: the piles need {tricks} tricks of four, and a hand has 13";
    }
}
