//! The offers that a deck has made and accepted.

use std::collections::HashMap;

use chrono::{DateTime, Utc};
use serde::Serialize;

use super::Deck;
use crate::deck::entry::{Entry, Partner};
use crate::deck::statements::{RESERVATION, VALIDITY};
use crate::deck::{Addressee, Card, Debt, Id, Mail, OfferState, Player, Swap, Trust};
use crate::diagnostic::Code;
use crate::signing::date;
use crate::words::{count, quoted};
use crate::{Error, Result};

/// The offers that a deck has made and accepted, and what it owes for those that were returned.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct OfferList {
    /// In the order of the history.
    pub offers: Vec<OfferStatus>,
    /// Oldest first.
    pub debts: Vec<Debt>,
}

/// An offer in a deck's history. The cards are as this deck sees them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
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
    /// The cards that moved, unless they were returned.
    pub swap: Option<Swap>,
    /// Its date.
    pub date: DateTime<Utc>,
    /// The last instant at which it can be accepted.
    pub expires: DateTime<Utc>,
    /// Whether that instant has passed. A live offer then needs renewing before anyone can accept it.
    pub expired: bool,
    /// The last instant at which it reserves cards.
    pub lapses: DateTime<Utc>,
    /// The cards that it reserves now.
    pub reserved: Vec<Card>,
    /// The answers to it that this deck has returned.
    pub returns: Vec<ReturnedAnswer>,
}

/// An answer that a deck has returned.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct ReturnedAnswer {
    /// The answer's id, by which [`Deck::resend`] gives the return again.
    pub id: Id,
    /// Who sent it, and needs the return.
    pub partner: Player,
}

impl Deck {
    /// The offers made and accepted.
    pub fn offers(&self, trust: &Trust, now: DateTime<Utc>) -> OfferList {
        let entries = &self.ledger.entries;
        let known: HashMap<Id, Partner> = entries
            .iter()
            .filter_map(|entry| entry.partner())
            .map(|partner| (partner.deck, partner))
            .collect();
        let mut returns: HashMap<Id, Vec<ReturnedAnswer>> = HashMap::new();
        for (index, own) in self.ledger.returns() {
            let answer =
                |partner: Partner| ReturnedAnswer { id: own.acceptance, partner: partner.player(trust) };
            returns.entry(own.offer).or_default().extend(entries[index].partner().map(answer));
        }
        let mut status = |entry: &Entry| {
            let (offer, discard, obtain, settled) = match entry {
                Entry::Offered { statement: own, .. } => {
                    let completion = self.ledger.made.get(&own.id())?.completion;
                    (own, &own.discard, &own.obtain, completion.map(|index| &*entries[index]))
                }
                Entry::Accepted { partner, .. } => {
                    (&partner.statement, &partner.statement.obtain, &partner.statement.discard, Some(entry))
                }
                _ => return None,
            };
            let partner = match (settled.and_then(Entry::partner), offer.to) {
                (Some(partner), _) => Some(partner),
                (None, Addressee::Deck(id)) => known.get(&id).copied(),
                (None, _) => None,
            };
            let state = self.ledger.state(offer.id(), now)?;
            let taken = settled.and_then(Entry::acceptance).map(|acceptance| acceptance.swap());
            Some(OfferStatus {
                id: offer.id(),
                state,
                to: offer.to,
                partner: partner.map(|partner| partner.player(trust)),
                discard: discard.to_vec(),
                obtain: obtain.to_vec(),
                swap: match state {
                    OfferState::Accepted => taken,
                    OfferState::Completed => taken.map(Swap::mirrored),
                    _ => None,
                },
                date: offer.date,
                expires: offer.date + VALIDITY,
                expired: date::signable(now) > offer.date + VALIDITY,
                lapses: offer.date + RESERVATION,
                reserved: if state == OfferState::Live { discard.to_vec() } else { Vec::new() },
                returns: returns.remove(&offer.id()).unwrap_or_default(),
            })
        };
        OfferList {
            offers: entries.iter().filter_map(|entry| status(entry)).collect(),
            debts: self.debts().to_vec(),
        }
    }

    /// The id by which [`Deck::resend`] knows `mail`: the answer's if this deck has returned it, or else the offer's.
    pub fn resend_id(&self, mail: &Mail) -> Option<Id> {
        mail.acceptance().filter(|answer| self.ledger.returned.contains_key(answer)).or(mail.offer())
    }

    /// The one offer, made or accepted, or the one returned answer, whose id begins with `start`.
    pub fn find_offer(&self, start: &str) -> Result<Id> {
        let digits = start.trim().to_ascii_lowercase();
        let ids =
            self.ledger.made.keys().chain(self.ledger.accepted.keys()).chain(self.ledger.returned.keys());
        let found: Vec<Id> =
            ids.copied().filter(|id| !digits.is_empty() && id.to_string().starts_with(&digits)).collect();
        match found[..] {
            [id] => Ok(id),
            [] => Err(Error::new(
                Code::UnknownOffer,
                format!("no offer of this deck begins with {}", quoted(start)),
            )),
            _ => {
                let message =
                    format!("{} of this deck begin with {}", count(found.len(), "offer"), quoted(start));
                Err(Error::new(Code::AmbiguousOffer, message))
            }
        }
    }
}
