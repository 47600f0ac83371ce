//! Why Pig refuses a move or a hand.

use std::fmt;

use super::{Card, Suit};
use crate::Error;
use crate::diagnostic::Code;
use crate::games::Seat;
use crate::words::list;

/// Why a move, or a hand on a sheet, is refused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// The game is over.
    GameOver,
    /// It is the turn of this other seat.
    OutOfTurn(Seat),
    /// No card is played until every seat has said what it shows.
    StillShowing,
    /// Cards are shown only before the first lead.
    ShowingOver,
    /// The game is played without showing.
    NoShow,
    /// This is not one of the four cards that can be shown.
    NotShowable(Card),
    /// The player does not hold this card.
    NotHeld(Card),
    /// The game must open with this card.
    MustOpen(Card),
    /// The player holds a card of this suit, which was led.
    MustFollow(Suit),
    /// This shown card has to sit out the first trick of its suit.
    ShownTooSoon(Card),
    /// No heart has been played, and the player has something else to lead.
    HeartsNotBroken,
    /// This card is listed twice.
    Repeated(Card),
    /// Nobody took these scoring cards.
    Missing(Vec<Card>),
    /// The piles of cards taken would need this many tricks.
    TooManyTricks(usize),
}

impl Refusal {
    /// A stable kebab-case name for this kind of refusal.
    pub fn code(&self) -> &'static str {
        self.kind().name()
    }

    fn kind(&self) -> Code {
        match self {
            Self::GameOver => Code::GameOver,
            Self::OutOfTurn(_) => Code::OutOfTurn,
            Self::StillShowing => Code::StillShowing,
            Self::ShowingOver => Code::ShowingOver,
            Self::NoShow => Code::NoShow,
            Self::NotShowable(_) => Code::NotShowable,
            Self::NotHeld(_) => Code::NotHeld,
            Self::MustOpen(_) => Code::MustOpen,
            Self::MustFollow(_) => Code::MustFollow,
            Self::ShownTooSoon(_) => Code::ShownTooSoon,
            Self::HeartsNotBroken => Code::HeartsNotBroken,
            Self::Repeated(_) => Code::CardRepeated,
            Self::Missing(_) => Code::CardsMissing,
            Self::TooManyTricks(_) => Code::TooManyTricks,
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::GameOver => f.write_str("the game is over"),
            Self::OutOfTurn(seat) => write!(f, "it is the turn of {seat}"),
            Self::StillShowing => f.write_str("no card is played until everyone has said what they show"),
            Self::ShowingOver => f.write_str("cards are shown only before the first lead"),
            Self::NoShow => f.write_str("this game is played without showing cards"),
            Self::NotShowable(card) => {
                write!(f, "{card} cannot be shown: only the Pig, the Sheep, the Transformer and AH can")
            }
            Self::NotHeld(card) => write!(f, "the player does not hold {card}"),
            Self::MustOpen(card) => write!(f, "the first hand opens with {card}"),
            Self::MustFollow(suit) => write!(f, "{suit} were led, and the player holds one"),
            Self::ShownTooSoon(card) => {
                write!(f, "{card} was shown, so it sits out the first trick of {}", card.suit())
            }
            Self::HeartsNotBroken => f.write_str("a heart cannot be led until one has been played"),
            Self::Repeated(card) => write!(f, "{card} is listed twice"),
            Self::Missing(cards) => write!(f, "the cards do not add up: nobody took {}", list(cards, "or")),
            Self::TooManyTricks(tricks) => {
                write!(
                    f,
                    "the cards do not add up: the piles need {tricks} tricks of four, and a hand has 13"
                )
            }
        }
    }
}

impl std::error::Error for Refusal {}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::new(refusal.kind(), refusal.to_string())
    }
}
