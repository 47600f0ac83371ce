//! The 180 cards of the series.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::diagnostic::Code;
use crate::support::schema::describe;
use crate::words::{list, quoted};
use crate::{Error, Result};

/// The piece of path that a card shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum PathPart {
    /// Two separate arcs.
    Curve,
    /// Two straight paths, one over the other.
    Viaduct,
    /// Three sides joined.
    Bifurcation,
    /// All four sides joined.
    Crossing,
}

impl fmt::Display for PathPart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

/// The parts of each collection's cards: every 3+2+1 composition, then every 2+2+1+1.
const COMPOSITIONS: [&[u8; 6]; 30] = [
    b"cccvvb", b"cccvvx", b"cccbbv", b"cccbbx", b"cccxxv", b"cccxxb", //
    b"vvvccb", b"vvvccx", b"vvvbbc", b"vvvbbx", b"vvvxxc", b"vvvxxb", //
    b"bbbccv", b"bbbccx", b"bbbvvc", b"bbbvvx", b"bbbxxc", b"bbbxxv", //
    b"xxxccv", b"xxxccb", b"xxxvvc", b"xxxvvb", b"xxxbbc", b"xxxbbv", //
    b"ccvvbx", b"ccbbvx", b"ccxxvb", b"vvbbcx", b"vvxxcb", b"bbxxcv",
];

/// One of the 30 collections of six cards. In JSON it is its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Collection(u8);

describe!(Collection, {"description": "A collection's number.", "type": "integer", "minimum": 1, "maximum": 30});

impl Collection {
    /// The collection with a number from 1 to 30.
    pub fn new(number: u8) -> Option<Self> {
        (1..=30).contains(&number).then_some(Self(number))
    }

    /// All 30, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=30).map(Self)
    }

    /// From 1 to 30.
    pub fn number(self) -> u8 {
        self.0
    }

    /// Whether it is one of the last six, which have all four parts and are dealt half as often.
    pub fn is_rare(self) -> bool {
        self.0 >= 25
    }

    /// Its cards, in order.
    pub fn cards(self) -> [Card; 6] {
        [0, 1, 2, 3, 4, 5].map(|offset| Card((self.0 - 1) * 6 + offset))
    }
}

impl fmt::Display for Collection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:02}", self.0)
    }
}

/// One of the 180 cards. It is written `07-3`, in JSON too: collection 7, card 3.
///
/// ```
/// use parlour::deck::{Card, PathPart};
///
/// let card: Card = "7-3".parse()?;
/// assert_eq!((card.to_string().as_str(), card.part()), ("07-3", PathPart::Viaduct));
/// # Ok::<(), parlour::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, SerializeDisplay, DeserializeFromStr)]
pub struct Card(u8);

describe!(Card, {
    "description": "Such as `07-3`: collection 7, card 3.", "type": "string", "pattern": "^(0[1-9]|[12][0-9]|30)-[1-6]$"
});

impl Card {
    pub(crate) const COUNT: usize = 180;

    /// Card `number`, from 1 to 6, of `collection`, from 1 to 30.
    pub fn new(collection: u8, number: u8) -> Option<Self> {
        Collection::new(collection)?.cards().get(usize::from(number.checked_sub(1)?)).copied()
    }

    /// All 180, in card order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    /// The collection that it belongs to.
    pub fn collection(self) -> Collection {
        Collection(self.0 / 6 + 1)
    }

    /// Its number within the collection, from 1 to 6.
    pub fn number(self) -> u8 {
        self.0 % 6 + 1
    }

    /// Its place in card order, from 0 to 179. A frontend can derive the card's emblem from it.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// The piece of path that it shows.
    pub fn part(self) -> PathPart {
        match COMPOSITIONS[self.index() / 6][self.index() % 6] {
            b'c' => PathPart::Curve,
            b'v' => PathPart::Viaduct,
            b'b' => PathPart::Bifurcation,
            _ => PathPart::Crossing,
        }
    }
}

/// The dashes that mail programs and word processors make of a hyphen.
pub(super) const DASHES: [char; 5] = ['-', '\u{2010}', '\u{2011}', '\u{2013}', '\u{2212}'];

/// One or two digits.
pub(super) fn small_number(text: &str) -> Option<u8> {
    (text.len() <= 2 && text.bytes().all(|byte| byte.is_ascii_digit())).then(|| text.parse().ok())?
}

impl FromStr for Card {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let numbers = text.trim().split_once(DASHES).and_then(|(a, b)| small_number(a).zip(small_number(b)));
        let reason = match numbers {
            Some((collection, number)) => match Self::new(collection, number) {
                Some(card) => return Ok(card),
                None if Collection::new(collection).is_none() => "the collections are 01 to 30",
                None => "a collection has the cards 1 to 6",
            },
            None => "a card is written like 07-3",
        };
        Err(Error::new(Code::BadCard, format!("{} is not a card: {reason}", quoted(text))))
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.collection(), self.number())
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Words for cards of which one is meant, such as `07-3, 07-4 or 12-1`. A long list is cut short.
pub fn one_of(cards: &[Card]) -> String {
    match cards.split_at_checked(6) {
        Some((first, rest)) if rest.len() > 1 => {
            let more = format!("one of {} more", rest.len());
            list(first.iter().map(Card::to_string).chain([more]), "or")
        }
        _ => list(cards, "or"),
    }
}
