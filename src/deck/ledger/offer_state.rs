//! Where an offer stands in a history.

use std::fmt;

use serde::Serialize;

use super::Ledger;
use crate::deck::Id;
use crate::deck::statements::Date;
use crate::signing::date;

/// Where an offer stands, for the deck that made or accepted it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum OfferState {
    /// Made, and reserving its cards.
    Live,
    /// Made by a partner, and taken by this deck.
    Accepted,
    /// Made, and answered.
    Completed,
    /// Made, and taken back.
    Cancelled,
    /// Made more than 14 days ago, or by a clock that was more than 14 days ahead.
    Lapsed,
    /// Taken by this deck, and returned by the partner.
    Returned,
}

impl fmt::Display for OfferState {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

impl Ledger {
    pub fn state(&self, offer: Id, now: Date) -> Option<OfferState> {
        if self.accepted.contains_key(&offer) {
            return Some(if self.undone.contains(&offer) {
                OfferState::Returned
            } else {
                OfferState::Accepted
            });
        }
        let made = self.made.get(&offer)?;
        Some(if made.completion.is_some() {
            OfferState::Completed
        } else if made.cancelled {
            OfferState::Cancelled
        } else if self.is_live(offer, date::signable(now)) {
            OfferState::Live
        } else {
            OfferState::Lapsed
        })
    }
}
