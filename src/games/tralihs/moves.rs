//! What a player can do.

use serde::{Deserialize, Serialize};

use super::square::{Direction, Square};

/// One action in a turn. A card is played in two: [`Pick`](Self::Pick), and then what is done with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Move {
    /// Picks a card of the row. The first pick of a top card costs 1 credit.
    Pick {
        /// 0 for the top card, 1 to 6 for the collection, 7 to 9 for the bonus cards.
        #[cfg_attr(feature = "schema", schemars(range(max = 9)))]
        place: u8,
    },
    /// Places the picked path card, for its price.
    Place(Square),
    /// Turns the card placed last by a quarter, clockwise.
    Rotate,
    /// Moves the picked top card, a bonus card, to a free bonus place.
    Keep,
    /// Plays the picked credit card from its bonus place.
    Cash,
    /// Plays the picked bomb from its bonus place.
    Bomb(Square),
    /// Moves the pawn by one square, for 1 credit.
    Step {
        /// Which way.
        direction: Direction,
    },
    /// Ends the turn. Credits left over lapse.
    EndTurn,
    /// Gives the game up.
    Resign,
}
