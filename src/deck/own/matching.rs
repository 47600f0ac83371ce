//! From selections to cards: rules 3, 4, 8 and 9.

use super::Deck;
use crate::deck::hand::{CardList, Hand};
use crate::deck::mail::Mail;
use crate::deck::statements::{Date, Offer, RESERVATION, VALIDITY, is_ahead};
use crate::deck::{Card, Id, Refusal, Swap, Terms};
use crate::signing::Signed;

/// The lists of a proposal or an offer, as their author sees them.
#[derive(Clone, PartialEq)]
pub(super) struct Lists {
    pub discard: CardList,
    pub obtain: CardList,
}

impl Lists {
    pub fn of(offer: &Offer) -> Self {
        Self { discard: offer.discard.clone(), obtain: offer.obtain.clone() }
    }

    pub fn swaps(&self) -> impl Iterator<Item = Swap> {
        Swap::between(&self.discard, &self.obtain)
    }
}

/// The cards that a deck can give at some date.
pub(super) struct FreeCards<'a> {
    deck: &'a Deck,
    date: Date,
    free: Hand,
}

impl<'a> FreeCards<'a> {
    /// Counts what the offer `except` has reserved as free.
    pub fn new(deck: &'a Deck, date: Date, except: Option<Id>) -> Self {
        Self { deck, date, free: deck.ledger.free(date, except) }
    }

    fn resolve(&self, terms: &Terms) -> Lists {
        let held = &self.deck.ledger.held;
        Lists {
            discard: terms.discard.resolve(held, &self.free),
            obtain: terms.obtain.resolve(held, &self.free),
        }
    }

    /// The lists of a new proposal or offer. A card that is named on its own must be free.
    pub fn own_lists(&self, terms: &Terms) -> Result<Lists, Refusal> {
        let wished = self.resolve(terms);
        let lacking = wished.discard.only(|card| terms.discard.names(card) && !self.free.has(card));
        if !lacking.is_empty() {
            return Err(self.cannot_give(&lacking));
        }
        if wished.discard.is_empty() || wished.obtain.is_empty() {
            return Err(Refusal::NothingSelected);
        }
        self.givable(wished)
    }

    /// Rule 3: the part of `terms` that corresponds to a partner's lists.
    pub fn corresponding(&self, terms: &Terms, theirs: &Lists) -> Result<Lists, Refusal> {
        let wished = self.resolve(terms);
        let discard = wished.discard.only(|card| theirs.obtain.has(card));
        let obtain = wished.obtain.only(|card| theirs.discard.has(card));
        if discard.is_empty() || obtain.is_empty() {
            return Err(Refusal::NoMatch {
                they_give: theirs.discard.to_vec(),
                they_want: theirs.obtain.to_vec(),
            });
        }
        Ok(Lists { discard, obtain })
    }

    /// Rule 8: `wished` without the cards that are not free, if a swap is left.
    pub fn givable(&self, wished: Lists) -> Result<Lists, Refusal> {
        let is_useful = |card: Card| *wished.obtain != [card];
        let useful = wished.discard.only(is_useful);
        if let (true, [card]) = (useful.is_empty(), &*wished.obtain) {
            return Err(Refusal::SameCard { card: *card });
        }
        let discard = useful.only(|card| self.free.has(card));
        if discard.is_empty() {
            return Err(self.cannot_give(&useful));
        }
        Ok(Lists { discard, obtain: wished.obtain })
    }

    /// Why none of `cards` can be given.
    fn cannot_give(&self, cards: &[Card]) -> Refusal {
        let reserved = cards.iter().find_map(|&card| {
            let offer = self.deck.ledger.reserver(card, self.date)?;
            Some(Refusal::Reserved { card, offer: offer.id(), until: offer.date + RESERVATION })
        });
        reserved.unwrap_or_else(|| Refusal::NotHeld { cards: cards.to_vec() })
    }

    /// Rule 4: the swaps that `lists` allow, the best first.
    pub fn ranked(&self, lists: &Lists) -> Vec<Swap> {
        let mut swaps: Vec<Swap> = lists.swaps().collect();
        swaps.sort_by_key(|swap| (self.free.count(swap.gave) < 2, self.deck.ledger.held.has(swap.got)));
        swaps
    }

    /// The ranked swaps by which this deck can accept the `offer` in `mail`.
    pub fn acceptable(
        &self,
        terms: &Terms,
        mail: &Mail,
        offer: &Signed<Offer>,
    ) -> Result<Vec<Swap>, Refusal> {
        let wished = self.corresponding(terms, &Lists::of(offer))?;
        let crossing = self.crossing(&wished, mail);
        let swaps = self.givable(wished).map(|lists| self.ranked(&lists));
        let Some(lowest) = crossing.iter().map(|own| own.id()).min() else { return swaps };
        let mut swaps = swaps.unwrap_or_default();
        swaps.retain(|&swap| !crossing.iter().any(|own| own.allows(swap)));
        if swaps.is_empty() {
            return Err(Refusal::Crossed { own: lowest, theirs: offer.id() });
        }
        Ok(swaps)
    }

    /// Rule 9: our offers of one of the `wished` swaps that the sender of `mail` can still accept. If both
    /// sides accepted, they would swap twice; if an offer that the sender must refuse stood, they never would.
    fn crossing(&self, wished: &Lists, mail: &Mail) -> Vec<&'a Signed<Offer>> {
        let mirrors = |own: &&Signed<Offer>| {
            own.to.admits(mail.deck(), mail.record.owner)
                && self.date <= own.date + VALIDITY
                && !is_ahead(own.date, self.date)
                && wished.swaps().any(|swap| own.allows(swap))
        };
        let mut crossing: Vec<_> = self.deck.ledger.live(self.date).filter(mirrors).collect();
        if !crossing.is_empty() {
            let sender = mail.ledger();
            crossing.retain(|own| {
                Some(own.date) >= sender.date_at(self.date)
                    && !sender.accepted_lines.contains_key(&own.line())
            });
        }
        crossing
    }
}
