//! A player's cards: the play-deck, and the row of ten places that it feeds.

use std::mem;
use std::ops::RangeInclusive;

use crate::deck::{BonusCard, Card, Collection, PlayDeck};
use crate::games::seed::Dealer;

pub(super) const TOP: u8 = 0;
const COLLECTION: RangeInclusive<u8> = 1..=6;
pub(super) const BONUS: RangeInclusive<u8> = 7..=9;
pub(super) const PLACES: u8 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum RowCard {
    Path(Card),
    Bonus(BonusCard),
}

#[derive(Clone, Debug)]
pub(super) struct Row {
    places: [Option<RowCard>; PLACES as usize],
    top_is_paid: bool,
    /// Drawn from its end.
    pile: Vec<RowCard>,
    used: Vec<RowCard>,
    collections: Vec<Collection>,
    /// How many of the collections have appeared in this round of them.
    collections_shown: usize,
    dealer: Dealer,
}

impl Row {
    pub(super) fn new(deck: &PlayDeck, dealer: Dealer) -> Self {
        let paths = deck.cards().iter().copied().map(RowCard::Path);
        let mut row = Self {
            places: [None; PLACES as usize],
            top_is_paid: false,
            pile: Vec::new(),
            used: paths.chain(deck.bonus().iter().copied().map(RowCard::Bonus)).collect(),
            collections: deck.complete_collections(),
            collections_shown: 0,
            dealer,
        };
        row.shuffle();
        row
    }

    pub(super) fn card(&self, place: u8) -> Option<RowCard> {
        *self.places.get(usize::from(place))?
    }

    /// The credits that picking the card at `place` costs.
    pub(super) fn fee(&self, place: u8) -> u8 {
        u8::from(place == TOP && !self.top_is_paid)
    }

    pub(super) fn pay_for_top(&mut self) {
        self.top_is_paid = true;
    }

    /// The cards still to be drawn before the next shuffle.
    pub(super) fn pile_size(&self) -> usize {
        self.pile.len()
    }

    pub(super) fn free_bonus_place(&self) -> Option<u8> {
        BONUS.into_iter().find(|&place| self.card(place).is_none())
    }

    /// Turns up a new top card.
    pub(super) fn draw(&mut self) {
        self.discard_top();
        if self.pile.is_empty() {
            self.shuffle();
        }
        self.places[usize::from(TOP)] = self.pile.pop();
    }

    pub(super) fn discard_top(&mut self) {
        self.used.extend(self.places[usize::from(TOP)].take());
        self.top_is_paid = false;
    }

    /// Moves the top card to a free bonus place, where no shuffle reaches it.
    pub(super) fn keep_top(&mut self) {
        if let Some(place) = self.free_bonus_place() {
            self.places.swap(usize::from(TOP), usize::from(place));
            self.draw();
        }
    }

    /// Takes away the card at `place`, which has been played, and brings on what follows it.
    pub(super) fn spend(&mut self, place: u8) {
        if place == TOP {
            return self.draw();
        }
        let card = self.places[usize::from(place)].take();
        if BONUS.contains(&place) {
            self.used.extend(card);
        } else if self.collection_is_spent() {
            self.show_next_collection();
        }
    }

    fn shuffle(&mut self) {
        mem::swap(&mut self.pile, &mut self.used);
        self.dealer.shuffle(&mut self.pile);
        if self.collection_is_spent() {
            self.collections_shown = 0;
            self.show_next_collection();
        }
    }

    fn collection_is_spent(&self) -> bool {
        COLLECTION.into_iter().all(|place| self.card(place).is_none())
    }

    fn show_next_collection(&mut self) {
        let Some(collection) = self.collections.get(self.collections_shown) else { return };
        for (place, card) in COLLECTION.zip(collection.cards()) {
            self.places[usize::from(place)] = Some(RowCard::Path(card));
        }
        self.collections_shown += 1;
    }
}
