//! The cards of a deck, lists of cards, and the deal.

use std::iter;
use std::ops::{Deref, RangeInclusive};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{Card, Id};
use crate::diagnostic::Code;
use crate::support::schema::describe;
use crate::{Error, Result};

/// How many cards a deck may have.
pub(super) const SIZES: RangeInclusive<usize> = 32..=64;
pub(super) const DEFAULT_SIZE: usize = 48;

pub(super) fn check_size(size: usize) -> Result<()> {
    if SIZES.contains(&size) {
        return Ok(());
    }
    Err(Error::new(
        Code::BadSize,
        format!("a deck has {} to {} cards, not {size}", SIZES.start(), SIZES.end()),
    ))
}

/// One card each way, as one side sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Swap {
    /// The card that leaves.
    pub gave: Card,
    /// The card that arrives.
    pub got: Card,
}

impl Swap {
    /// The same swap as the partner sees it.
    #[must_use]
    pub(crate) fn mirrored(self) -> Self {
        Self { gave: self.got, got: self.gave }
    }

    /// Every swap of one of `give` for another card of `get`, in card order.
    pub(super) fn between(give: &[Card], get: &[Card]) -> impl Iterator<Item = Self> {
        let pairs = give.iter().flat_map(move |&gave| get.iter().map(move |&got| Self { gave, got }));
        pairs.filter(|swap| swap.gave != swap.got)
    }
}

/// A returned swap that the deck cannot undo yet, since the card that it got has been given on or is reserved.
///
/// The first change to the deck that leaves a copy of that card free settles it: `owes` leaves, and `due` arrives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Debt {
    /// The offer whose acceptance was returned.
    pub offer: Id,
    /// The card that the deck got, and must give up.
    pub owes: Card,
    /// The card that the deck gave, and then gets back.
    pub due: Card,
}

impl Debt {
    /// The cards that settling it moves.
    pub fn swap(self) -> Swap {
        Swap { gave: self.owes, got: self.due }
    }
}

/// How many copies of each card there are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Hand([u8; Card::COUNT]);

impl Hand {
    /// Each card is drawn from 324 lots: two for each common card, then one for each rare one.
    pub fn dealt(deck: Id, size: u8) -> Self {
        const COMMON: usize = 144;
        const LOTS: u64 = (COMMON + Card::COUNT) as u64;
        let mut counts = [0; Card::COUNT];
        for draw in 0..size {
            let digest = Sha256::new().chain_update(deck.bytes()).chain_update([draw]).finalize();
            let lot = (u64::from_be_bytes(std::array::from_fn(|at| digest[at])) % LOTS) as usize;
            counts[if lot < 2 * COMMON { lot / 2 } else { lot - COMMON }] += 1;
        }
        Self(counts)
    }

    pub fn count(&self, card: Card) -> usize {
        usize::from(self.0[card.index()])
    }

    pub fn has(&self, card: Card) -> bool {
        self.count(card) > 0
    }

    pub fn remove(&mut self, card: Card) {
        self.0[card.index()] = self.0[card.index()].saturating_sub(1);
    }

    pub fn add(&mut self, card: Card) {
        self.0[card.index()] += 1;
    }

    /// Makes a swap whose leaving card is there.
    pub fn make(&mut self, swap: Swap) {
        self.remove(swap.gave);
        self.add(swap.got);
    }

    /// In card order, a double twice.
    pub fn cards(&self) -> Vec<Card> {
        Card::all().flat_map(|card| iter::repeat_n(card, self.count(card))).collect()
    }
}

/// Different cards in card order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Card>")]
pub(super) struct CardList(Vec<Card>);

describe!(CardList, |generator| {
    "description": "Different cards, in card order.",
    "type": "array", "items": generator.subschema_for::<Card>(), "minItems": 1, "uniqueItems": true
});

impl CardList {
    pub fn of(wanted: impl Fn(Card) -> bool) -> Self {
        Self(Card::all().filter(|&card| wanted(card)).collect())
    }

    pub fn has(&self, card: Card) -> bool {
        self.0.binary_search(&card).is_ok()
    }

    pub fn only(&self, wanted: impl Fn(Card) -> bool) -> Self {
        Self(self.0.iter().copied().filter(|&card| wanted(card)).collect())
    }

    pub fn is_within(&self, other: &Self) -> bool {
        self.0.iter().all(|&card| other.has(card))
    }
}

impl TryFrom<Vec<Card>> for CardList {
    type Error = &'static str;

    fn try_from(cards: Vec<Card>) -> Result<Self, Self::Error> {
        if cards.is_empty() || !cards.is_sorted_by(|a, b| a < b) {
            return Err("expected one or more different cards in card order");
        }
        Ok(Self(cards))
    }
}

impl Deref for CardList {
    type Target = [Card];

    fn deref(&self) -> &[Card] {
        &self.0
    }
}
