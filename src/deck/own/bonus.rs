//! The bonus cards that a deck earns.

use std::collections::HashSet;

use serde::Serialize;

use super::Deck;
use crate::deck::hand::Hand;
use crate::deck::play::{bonus_cards, complete_collections};
use crate::deck::{BonusCard, Card, PlayDeck, Registration, Trust};

/// A deck's bonus cards, and how their number comes about.
///
/// A registered player has 2 + `collections` + `swapped_cards` / 3, rounded up, + `partners`; any other has 2.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Bonus {
    /// How many there are.
    pub bonus: usize,
    /// The bonus cards. The three kinds take turns, from one that follows from the deck's id.
    pub cards: Vec<BonusCard>,
    /// Whether the deck is a registered player's whose registration is at hand.
    pub registered: bool,
    /// The complete collections.
    pub collections: usize,
    /// The cards now held beyond the deal.
    pub swapped_cards: usize,
    /// The bonus cards that those earn a registered player.
    pub for_swapped_cards: usize,
    /// The other players of a trusted issuer with whom it has swapped, counted by key.
    pub partners: usize,
}

impl Bonus {
    /// How many of the cards are of this `kind`.
    pub fn count(&self, kind: BonusCard) -> usize {
        self.cards.iter().filter(|&&card| card == kind).count()
    }
}

impl Deck {
    /// The bonus cards. The issuer of `user` is trusted along with those in `trust`.
    pub fn bonus(&self, user: Option<&Registration>, trust: &Trust) -> Bonus {
        let record = &self.ledger.record;
        let user = user.filter(|user| !self.is_guest() && user.certificate().key() == record.owner);
        let trust = user.into_iter().fold(trust.clone(), Trust::with_issuer_of);
        let partners: HashSet<_> = (self.ledger.swaps())
            .filter_map(|entry| entry.partner()?.record)
            .filter(|theirs| theirs.certificate.as_ref().is_some_and(|certificate| trust.covers(certificate)))
            .map(|theirs| theirs.owner)
            .filter(|&key| key != record.owner)
            .collect();
        let dealt = Hand::dealt(self.id(), record.size);
        let swapped_cards: usize =
            Card::all().map(|card| self.ledger.held.count(card).saturating_sub(dealt.count(card))).sum();
        let collections = complete_collections(self.cards()).len();
        let (registered, for_swapped_cards, partners) =
            (user.is_some(), swapped_cards.div_ceil(3), partners.len());
        let cards =
            bonus_cards(self.id(), if registered { collections + for_swapped_cards + partners } else { 0 });
        Bonus {
            bonus: cards.len(),
            cards,
            registered,
            collections,
            swapped_cards,
            for_swapped_cards,
            partners,
        }
    }

    /// The copy that a game is played with: the cards, and the bonus cards of [`Deck::bonus`].
    pub fn play_deck(&self, user: Option<&Registration>, trust: &Trust) -> PlayDeck {
        PlayDeck { cards: self.cards().to_vec(), bonus: self.bonus(user, trust).cards }
    }
}
