//! The offers that a deck has made and accepted.

use std::collections::HashMap;
use std::fmt;

use chrono::{DateTime, Utc};
use serde::Serialize;

use super::Deck;
use crate::deck::statements::{Date, Entry, RESERVATION, Record, VALIDITY};
use crate::deck::{Addressee, Card, Id, Player, Swap, Trust};
use crate::signing::date;
use crate::support::words::{count, quoted};
use crate::{Error, Result};

/// Where an offer stands, for the deck that made or accepted it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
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
    /// Made more than 14 days ago.
    Lapsed,
}

impl fmt::Display for OfferState {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Live => "live",
            Self::Accepted => "accepted",
            Self::Completed => "completed",
            Self::Cancelled => "cancelled",
            Self::Lapsed => "lapsed",
        })
    }
}

/// An offer in a deck's history. The cards are as this deck sees them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct OfferStatus {
    /// Its id.
    pub id: Id,
    /// Where it stands.
    pub state: OfferState,
    /// Whom it was for.
    pub to: Addressee,
    /// The other side, where the history knows it.
    pub partner: Option<Player>,
    /// The cards of which one could leave.
    pub discard: Vec<Card>,
    /// The cards of which one could arrive.
    pub obtain: Vec<Card>,
    /// The cards that moved.
    pub swap: Option<Swap>,
    /// Its date.
    pub date: DateTime<Utc>,
    /// The last instant at which it can be accepted.
    pub expires: DateTime<Utc>,
    /// The last instant at which it reserves cards.
    pub lapses: DateTime<Utc>,
    /// The cards that it reserves now.
    pub reserved: Vec<Card>,
}

impl Deck {
    /// The offers made and accepted, in the order of the history.
    pub fn offers(&self, trust: &Trust, now: DateTime<Utc>) -> Vec<OfferStatus> {
        let entries = &self.ledger.entries;
        let known: HashMap<Id, &Record> = entries.iter().filter_map(|entry| entry.partner()).collect();
        let status = |entry: &Entry| {
            let (offer, discard, obtain, settled) = match entry {
                Entry::Offered { statement: own, .. } => {
                    let completion = self.ledger.made.get(&own.id())?.completion;
                    (own, &own.discard, &own.obtain, completion.map(|index| &*entries[index]))
                }
                Entry::Accepted { partner, .. } => {
                    (&partner.statement, &partner.statement.obtain, &partner.statement.discard, Some(entry))
                }
                Entry::Completed { .. } | Entry::Cancelled { .. } => return None,
            };
            let partner = match (settled.and_then(Entry::partner), offer.to) {
                (Some((_, record)), _) => Some(record),
                (None, Addressee::Deck(id)) => known.get(&id).copied(),
                (None, _) => None,
            };
            let state = self.state(offer.id(), now)?;
            Some(OfferStatus {
                id: offer.id(),
                state,
                to: offer.to,
                partner: partner.map(|record| record.player(trust)),
                discard: discard.to_vec(),
                obtain: obtain.to_vec(),
                swap: settled.and_then(Entry::swap),
                date: offer.date,
                expires: offer.date + VALIDITY,
                lapses: offer.date + RESERVATION,
                reserved: if state == OfferState::Live { discard.to_vec() } else { Vec::new() },
            })
        };
        entries.iter().filter_map(|entry| status(entry)).collect()
    }

    /// The one offer, made or accepted, whose id begins with `start`.
    pub fn find_offer(&self, start: &str) -> Result<Id> {
        let digits = start.trim().to_ascii_lowercase();
        let ids = self.ledger.made.keys().chain(self.ledger.accepted.keys());
        let found: Vec<Id> =
            ids.copied().filter(|id| !digits.is_empty() && id.to_string().starts_with(&digits)).collect();
        match found[..] {
            [id] => Ok(id),
            [] => Err(Error::new(
                "unknown-offer",
                format!("no offer of this deck begins with {}", quoted(start)),
            )),
            _ => {
                let message =
                    format!("{} of this deck begin with {}", count(found.len(), "offer"), quoted(start));
                Err(Error::new("ambiguous-offer", message))
            }
        }
    }

    pub(super) fn state(&self, offer: Id, now: Date) -> Option<OfferState> {
        if self.ledger.accepted.contains_key(&offer) {
            return Some(OfferState::Accepted);
        }
        let made = self.ledger.made.get(&offer)?;
        Some(if made.completion.is_some() {
            OfferState::Completed
        } else if made.cancelled {
            OfferState::Cancelled
        } else if self.ledger.live(date::signable(now)).any(|own| own.id() == offer) {
            OfferState::Live
        } else {
            OfferState::Lapsed
        })
    }
}
