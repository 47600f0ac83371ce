//! The copy of a deck that a game is played with.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::hand::{DEFAULT_SIZE, Hand, check_size};
use super::{Card, Collection, Id};
use crate::diagnostic::Code;
use crate::words::number;
use crate::{Error, Result};

/// No deck file has room for enough partners to earn more.
const BONUS_CARDS: RangeInclusive<usize> = 2..=10_000;

/// A card that a play-deck has beside its path cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum BonusCard {
    /// Adds a credit to the turn.
    OneCredit,
    /// Adds two.
    TwoCredits,
    /// Takes a card off the board.
    Bomb,
}

/// A deck's cards and its bonus cards, unshuffled. It holds no key and names no player.
///
/// In JSON it is `{"cards": ["01-4", …], "bonus": ["one-credit", "bomb"]}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(try_from = "Unchecked")]
pub struct PlayDeck {
    pub(super) cards: Vec<Card>,
    pub(super) bonus: Vec<BonusCard>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct Unchecked {
    #[cfg_attr(feature = "schema", schemars(length(min = 32, max = 64)))]
    cards: Vec<Card>,
    #[cfg_attr(feature = "schema", schemars(length(min = 2, max = 10_000)))]
    bonus: Vec<BonusCard>,
}

impl TryFrom<Unchecked> for PlayDeck {
    type Error = Error;

    fn try_from(Unchecked { cards, bonus }: Unchecked) -> Result<Self> {
        Self::new(cards, bonus)
    }
}

impl PlayDeck {
    /// A play-deck of any 32 to 64 cards and at least two bonus cards, such as a computer opponent's.
    pub fn new(mut cards: Vec<Card>, bonus: Vec<BonusCard>) -> Result<Self> {
        check_size(cards.len())?;
        if !BONUS_CARDS.contains(&bonus.len()) {
            let (least, most) = (BONUS_CARDS.start(), number(*BONUS_CARDS.end() as u64));
            let message = format!("a play-deck has {least} to {most} bonus cards, not {}", bonus.len());
            return Err(Error::new(Code::BadSize, message));
        }
        cards.sort_unstable();
        Ok(Self { cards, bonus })
    }

    /// What a new guest's deck of the default size would bring, for a quick game. It follows from `seed` alone.
    pub fn fresh(seed: u64) -> Self {
        Self::dealt(&seed.to_be_bytes())
    }

    pub(crate) fn dealt(seed: &[u8]) -> Self {
        let id = Id::of(seed);
        Self { cards: Hand::dealt(id, DEFAULT_SIZE as u8).cards(), bonus: bonus_cards(id, 0) }
    }

    /// The path cards in card order, a double twice.
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// The bonus cards.
    pub fn bonus(&self) -> &[BonusCard] {
        &self.bonus
    }

    /// The collections of which it has all six cards, in order.
    pub fn complete_collections(&self) -> Vec<Collection> {
        complete_collections(&self.cards)
    }
}

/// The two that every deck has and the `earned` ones. The kinds take turns, from one that the deck's id picks.
pub(super) fn bonus_cards(deck: Id, earned: usize) -> Vec<BonusCard> {
    let kinds = [BonusCard::OneCredit, BonusCard::TwoCredits, BonusCard::Bomb].into_iter().cycle();
    kinds.skip(usize::from(deck.bytes()[0]) % 3).take(BONUS_CARDS.start() + earned).collect()
}

pub(super) fn complete_collections(sorted: &[Card]) -> Vec<Collection> {
    let holds = |card: &Card| sorted.binary_search(card).is_ok();
    Collection::all().filter(|collection| collection.cards().iter().all(holds)).collect()
}
