//! What can lie on a square, and the strands of path that it has.

use serde::{Deserialize, Serialize};

use super::square::Direction::{East, North, South, West};
use super::square::Sides;
use crate::deck::PathPart;
use crate::games::Seat;

/// What lies on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Piece {
    /// A border card, which ends any path.
    Border,
    /// A home, which is open on all four sides.
    Home {
        /// The player who wins by reaching it.
        seat: Seat,
    },
    /// A card that a player has placed.
    Path {
        /// Its path part.
        part: PathPart,
        /// How many quarter turns clockwise it has been given, from 0 to 3.
        quarters: u8,
    },
}

impl Piece {
    /// The sides that its first and its second strand join.
    pub(super) const fn strands(self) -> [Sides; 2] {
        let (part, quarters) = match self {
            Self::Border => return [Sides::NONE; 2],
            Self::Home { .. } => return [Sides::ALL, Sides::NONE],
            Self::Path { part, quarters } => (part, quarters),
        };
        let [first, second] = match part {
            PathPart::Curve => const { [Sides::of(&[North, East]), Sides::of(&[South, West])] },
            PathPart::Viaduct => const { [Sides::of(&[North, South]), Sides::of(&[East, West])] },
            PathPart::Bifurcation => const { [Sides::of(&[East, South, West]), Sides::NONE] },
            PathPart::Crossing => [Sides::ALL, Sides::NONE],
        };
        [first.rotated(quarters), second.rotated(quarters)]
    }
}

/// The credits that it costs to place a card with this part.
pub(super) const fn price(part: PathPart) -> u8 {
    match part {
        PathPart::Curve | PathPart::Viaduct => 1,
        PathPart::Bifurcation => 2,
        PathPart::Crossing => 3,
    }
}

/// After how many quarter turns a card with this part joins the same sides again.
pub(super) const fn period(part: PathPart) -> u8 {
    match part {
        PathPart::Viaduct | PathPart::Crossing => 1,
        PathPart::Curve => 2,
        PathPart::Bifurcation => 4,
    }
}
