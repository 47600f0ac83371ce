//! Cards, and sets of them.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::Error;
use crate::diagnostic::Code;
use crate::support::schema::describe;
use crate::words::quoted;

const RANK_LETTERS: &str = "23456789TJQKA";

/// One of the four suits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Suit {
    /// `S`, the suit of the Pig.
    Spades,
    /// `H`.
    Hearts,
    /// `C`, the suit of the Transformer.
    Clubs,
    /// `D`, the suit of the Sheep.
    Diamonds,
}

impl Suit {
    /// Black and red alternate, so a sorted hand is easy to read.
    const ALL: [Self; 4] = [Self::Spades, Self::Hearts, Self::Clubs, Self::Diamonds];

    fn letter(self) -> char {
        ['S', 'H', 'C', 'D'][self as usize]
    }

    fn from_sign(sign: char) -> Option<Self> {
        let signs = ["S♠♤", "H♥♡", "C♣♧", "D♦♢"];
        Self::ALL.into_iter().find(|&suit| signs[suit as usize].contains(sign))
    }
}

impl fmt::Display for Suit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["spades", "hearts", "clubs", "diamonds"][*self as usize])
    }
}

/// One of the 52 cards. It prints as, and is in JSON, `QS` or `TC`; it also parses from `10c` or `Q♠`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, SerializeDisplay, DeserializeFromStr)]
pub struct Card(u8);

describe!(Card, {
    "description": "Such as `QS` or `TC`. `10c` and `Q♠` are read too.",
    "type": "string", "pattern": "^([2-9TJQKAtjqka]|10)[SHDCshdc♠♥♦♣♤♡♢♧][\u{FE0E}\u{FE0F}]*$",
});

impl Card {
    pub(super) const SHEEP: Self = Self::of(11, Suit::Diamonds);
    pub(super) const TRANSFORMER: Self = Self::of(10, Suit::Clubs);
    pub(super) const ACE_OF_HEARTS: Self = Self::of(14, Suit::Hearts);

    pub(super) const fn of(rank: u8, suit: Suit) -> Self {
        Self(suit as u8 * 13 + rank - 2)
    }

    /// The 52 cards: spades, hearts, clubs and diamonds, each from the two up.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..52).map(Self)
    }

    /// From 2 to 14, which is the ace.
    pub const fn rank(self) -> u8 {
        self.0 % 13 + 2
    }

    /// Its suit.
    pub const fn suit(self) -> Suit {
        Suit::ALL[self.0 as usize / 13]
    }
}

impl FromStr for Card {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let read = || {
            // A suit copied from a phone ends in an emoji selector.
            let upper = text.trim_end_matches(['\u{FE0E}', '\u{FE0F}']).to_ascii_uppercase();
            let mut letters = upper.chars();
            let suit = Suit::from_sign(letters.next_back()?)?;
            let rank = if letters.as_str() == "10" { "T" } else { letters.as_str() };
            let index = RANK_LETTERS.find(rank).filter(|_| rank.len() == 1)?;
            Some(Self::of(index as u8 + 2, suit))
        };
        read().ok_or_else(|| {
            Error::new(Code::BadCard, format!("{} is not a card", quoted(text)))
                .with_help("write the rank (2 to 10, T, J, Q, K, A), then the suit (S, H, D, C): QS, 10C")
        })
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rank = RANK_LETTERS.as_bytes()[usize::from(self.rank() - 2)];
        write!(f, "{}{}", char::from(rank), self.suit().letter())
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A set of cards, a bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Cards(u64);

impl Cards {
    pub const NONE: Self = Self(0);
    pub const DECK: Self = Self((1 << 52) - 1);
    pub const HEARTS: Self = Self::suit(Suit::Hearts);

    pub const fn suit(suit: Suit) -> Self {
        Self(0x1FFF << (suit as u8 * 13))
    }

    /// The cards that `card` beats.
    pub fn under(card: Card) -> Self {
        Self((1 << card.0) - 1) & Self::suit(card.suit())
    }

    /// The set of `cards`, or the first that comes twice.
    pub fn distinct(cards: &[Card]) -> Result<Self, Card> {
        cards.iter().try_fold(Self::NONE, |set, &card| if set.has(card) { Err(card) } else { Ok(set | card) })
    }

    pub fn has(self, card: Card) -> bool {
        self.0 >> card.0 & 1 == 1
    }

    pub fn has_all(self, others: Self) -> bool {
        (others - self).is_empty()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn first(self) -> Option<Card> {
        (!self.is_empty()).then(|| Card(self.0.trailing_zeros() as u8))
    }

    pub fn last(self) -> Option<Card> {
        self.0.checked_ilog2().map(|bit| Card(bit as u8))
    }

    pub fn iter(mut self) -> impl Iterator<Item = Card> {
        std::iter::from_fn(move || self.first().inspect(|&card| self = self - card))
    }

    pub fn to_vec(self) -> Vec<Card> {
        self.iter().collect()
    }

    /// Every subset, starting with the empty one.
    pub fn subsets(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(Self::NONE), move |&set| {
            (set != self).then(|| Self(set.0.wrapping_sub(self.0) & self.0))
        })
    }
}

impl From<Card> for Cards {
    fn from(card: Card) -> Self {
        Self(1 << card.0)
    }
}

impl<T: Into<Cards>> FromIterator<T> for Cards {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        items.into_iter().fold(Self::NONE, |set, item| set | item)
    }
}

impl<T: Into<Cards>> BitOr<T> for Cards {
    type Output = Self;

    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl<T: Into<Cards>> BitAnd<T> for Cards {
    type Output = Self;

    fn bitand(self, other: T) -> Self {
        Self(self.0 & other.into().0)
    }
}

impl<T: Into<Cards>> Sub<T> for Cards {
    type Output = Self;

    fn sub(self, other: T) -> Self {
        Self(self.0 & !other.into().0)
    }
}
