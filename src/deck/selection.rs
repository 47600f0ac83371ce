//! The cards that a player marks, before they are compared with a deck.

use std::collections::BTreeSet;
use std::str::FromStr;

use serde::Deserialize;

use super::card::{DASHES, small_number};
use super::hand::{CardList, Hand};
use super::{Card, Collection};
use crate::diagnostic::Code;
use crate::words::{nearest, quoted};
use crate::{Error, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Item {
    All,
    Missing,
    Doubles,
    Collection(Collection),
    Card(Card),
}

const WORDS: [(&str, Item); 3] = [("all", Item::All), ("missing", Item::Missing), ("doubles", Item::Doubles)];

impl Item {
    fn parse(word: &str) -> Result<Self> {
        if let Some((_, item)) = WORDS.iter().find(|(known, _)| word.eq_ignore_ascii_case(known)) {
            return Ok(*item);
        }
        if word.contains(DASHES) {
            return word.parse().map(Self::Card);
        }
        small_number(word).and_then(Collection::new).map(Self::Collection).ok_or_else(|| {
            let advice = match nearest(word, WORDS.map(|(known, _)| known)) {
                Some(known) => format!("did you mean `{known}`?"),
                None => {
                    "write a card (07-3), a collection (01 to 30), `all`, `missing` or `doubles`".to_owned()
                }
            };
            Error::new(Code::BadCard, format!("{} names no card: {advice}", quoted(word)))
        })
    }
}

/// Cards to discard or to obtain, parsed from text or collected from [`Card`]s. In JSON it is that text, or a list of its words.
///
/// The text has cards (`07-3`), collections (`07`) and the words `all`, `missing` and `doubles`, with commas
/// or spaces between them. To discard, a collection or `all` means those of its cards that the deck can give.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(try_from = "Words")]
#[cfg_attr(feature = "schema", schemars(with = "Words"))]
pub struct Selection(BTreeSet<Item>);

impl Selection {
    /// The cards meant, for a deck that holds `held` and has promised all but `free`.
    pub(super) fn resolve(&self, held: &Hand, free: &Hand) -> CardList {
        let has = |item| self.0.contains(&item);
        CardList::of(|card| {
            has(Item::All)
                || has(Item::Card(card))
                || has(Item::Collection(card.collection()))
                || (has(Item::Missing) && !held.has(card))
                || (has(Item::Doubles) && free.count(card) > 1)
        })
    }

    /// Whether `card` is named on its own, rather than as one of a group.
    pub(super) fn names(&self, card: Card) -> bool {
        self.0.contains(&Item::Card(card))
    }
}

impl FromIterator<Card> for Selection {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        Self(cards.into_iter().map(Item::Card).collect())
    }
}

impl FromStr for Selection {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let words = text.split(|letter: char| letter.is_whitespace() || letter == ',' || letter == ';');
        let items: BTreeSet<Item> =
            words.filter(|word| !word.is_empty()).map(Item::parse).collect::<Result<_>>()?;
        if items.is_empty() {
            return Err(Error::new(Code::BadCard, "the list names no card"));
        }
        Ok(Self(items))
    }
}

/// Cards (`07-3`), collections (`07`), `all`, `missing` or `doubles`: one text, or a list.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged, expecting = "expected text, or a list of texts")]
#[cfg_attr(feature = "schema", schemars(rename = "Selection"))]
enum Words {
    Text(String),
    List(Vec<String>),
}

impl TryFrom<Words> for Selection {
    type Error = Error;

    fn try_from(words: Words) -> Result<Self> {
        match words {
            Words::Text(text) => text.parse(),
            Words::List(words) => words.join(" ").parse(),
        }
    }
}

/// What one side is willing to swap: any one card of `discard` for any one of `obtain`.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Terms {
    /// The cards that may leave.
    pub discard: Selection,
    /// The cards that may arrive.
    pub obtain: Selection,
}

impl Terms {
    /// Terms from two lists as a [`Selection`] reads them.
    pub fn parse(discard: &str, obtain: &str) -> Result<Self> {
        Ok(Self { discard: discard.parse()?, obtain: obtain.parse()? })
    }

    pub(super) fn any() -> Self {
        Self { discard: Selection([Item::All].into()), obtain: Selection([Item::All].into()) }
    }

    pub(super) fn listing(discard: &[Card], obtain: &[Card]) -> Self {
        Self { discard: discard.iter().copied().collect(), obtain: obtain.iter().copied().collect() }
    }
}
